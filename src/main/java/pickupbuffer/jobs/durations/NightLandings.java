package pickupbuffer.jobs.durations;

import pickupbuffer.rules.LocalClock;
import pickupbuffer.rules.Times;

/** The orders whose flight is scheduled from 01:00 to 04:59, when few flights land, under each reading of the times. */
public final class NightLandings {
    private static final long START_SECONDS = 3600;
    private static final long LENGTH_SECONDS = 4 * 3600;

    long asRead;
    long ifUtc;
    long ifLocal;

    public long asRead() {
        return asRead;
    }

    /** If the times that were read as local are really UTC. */
    public long ifUtc() {
        return ifUtc;
    }

    /** If the times that were read as UTC are really local. */
    public long ifLocal() {
        return ifLocal;
    }

    void add(long scheduledSeconds, long scheduledLocalSeconds, LocalClock clock) {
        asRead += oneIfNight(scheduledLocalSeconds);
        ifUtc += oneIfNight(clock.localSeconds(scheduledLocalSeconds));
        ifLocal += oneIfNight(scheduledSeconds);
    }

    /** It takes the sign bit of a difference. The processor could not predict a branch on the time of day. */
    private static long oneIfNight(long localSeconds) {
        long sinceStart = Math.floorMod(localSeconds - START_SECONDS, (long) Times.SECONDS_PER_DAY);
        return (sinceStart - LENGTH_SECONDS) >>> (Long.SIZE - 1);
    }
}
