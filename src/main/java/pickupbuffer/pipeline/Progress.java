package pickupbuffer.pipeline;

/** Tells the user what a run is doing. */
public interface Progress {
    void started(Step step);

    /** The running job's share done, from 0 to 1. */
    void advanced(double share);

    void finished(Step step);

    void note(String message);
}
