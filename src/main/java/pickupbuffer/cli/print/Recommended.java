package pickupbuffer.cli.print;

import pickupbuffer.lookup.Recommendation;

/** A row of an export, with what the lookup says of it. */
public final class Recommended<T> {
    final T row;
    final Recommendation recommendation;

    public Recommended(T row, Recommendation recommendation) {
        this.row = row;
        this.recommendation = recommendation;
    }
}
