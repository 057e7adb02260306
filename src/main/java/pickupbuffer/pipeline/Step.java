package pickupbuffer.pipeline;

import java.io.IOException;

/** One step of a run. It reads only what earlier steps stored, and can be repeated. */
interface Step {
    void perform() throws IOException, InterruptedException;
}
