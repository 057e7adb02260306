package pickupbuffer.rules;

/** Adds orders, one at a time, to a {@link Tally}. */
public final class TallyBuilder {
    private final Tally tally;
    private final HistogramBuilder durationMinutes;
    private final HistogramBuilder days;
    private final HistogramBuilder readyAt;
    private final HistogramBuilder readyBy;

    public TallyBuilder(Tally tally) {
        this.tally = tally;
        durationMinutes = new HistogramBuilder(tally.durationMinutes);
        days = new HistogramBuilder(tally.days);
        readyAt = new HistogramBuilder(tally.readyAt);
        readyBy = new HistogramBuilder(tally.readyBy);
    }

    /** Counts an order whose outcome is {@code USED}, {@code TOO_SHORT} or {@code TOO_LONG}. */
    public void add(Order order, Outcome outcome, long scheduledEpochDay, GapRule gaps) {
        if (outcome == Outcome.TOO_SHORT) {
            tally.tooShort++;
        } else if (outcome == Outcome.TOO_LONG) {
            tally.tooLong++;
        } else {
            long duration = order.pickupSeconds - order.actualSeconds;
            tally.durationSumSeconds += duration;
            durationMinutes.add(Rounding.UP.minutes(duration));
            days.add((int) scheduledEpochDay);
            if (gaps.recordsArrival(order)) {
                addArrival(order, gaps);
            }
        }
    }

    /** The tally is complete only after this. */
    public Tally finish() {
        durationMinutes.finish();
        days.finish();
        readyAt.finish();
        readyBy.finish();
        return tally;
    }

    private void addArrival(Order order, GapRule gaps) {
        long gap = GapRule.gapSeconds(order);
        if (GapRule.isShort(gap)) {
            tally.shortGaps++;
        }
        if (gaps.showsWait(gap)) {
            readyAt.add(Rounding.UP.minutes(order.pickupSeconds - order.actualSeconds));
        } else {
            readyBy.add(Rounding.UP.minutes(Math.max(0, order.driverArrivedSeconds - order.actualSeconds)));
            tally.loadingSumSeconds += GapRule.loadingSeconds(gap);
        }
    }
}
