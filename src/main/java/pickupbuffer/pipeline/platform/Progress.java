package pickupbuffer.pipeline.platform;

/** Tells the user what a run is doing. */
public interface Progress {
    void started(String step);

    /** The running job's share done, from 0 to 1. */
    void advanced(double share);

    void finished();

    void note(String message);
}
