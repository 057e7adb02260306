package pickupbuffer.analysis.backtest;

import java.util.Locale;

/** The forecasts of pickups that a backtest compares. */
public enum Method {
    LOOKUP("our lookup"),

    MEDIAN("its median"),
    AIRPORT("one figure per airport and kind"),
    BASELINE("your table");

    public final String words;

    Method(String words) {
        this.words = words;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
