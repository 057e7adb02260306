package pickupbuffer.jobs.durations;

import pickupbuffer.rules.LocalClock;
import pickupbuffer.rules.Times;

/** The orders whose flight is scheduled from 01:00 to 04:59, when few flights land, under each reading of the times. */
public final class NightLandings {
    private static final int FIRST_MINUTE = 60;
    private static final int LAST_MINUTE = 5 * 60 - 1;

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
        if (isNight(scheduledLocalSeconds)) {
            asRead++;
        }
        if (isNight(clock.localSeconds(scheduledLocalSeconds))) {
            ifUtc++;
        }
        if (isNight(scheduledSeconds)) {
            ifLocal++;
        }
    }

    private static boolean isNight(long localSeconds) {
        int minute = Times.minuteOfDay(localSeconds);
        return minute >= FIRST_MINUTE && minute <= LAST_MINUTE;
    }
}
