package pickupbuffer.analysis.backtest;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import pickupbuffer.settings.Settings;

/** What a backtest found. Field names are those of the JSON. */
public final class BacktestResult {
    public final String caveat =
            "These scores measure recorded pickups, which lean toward whatever table was in force: nobody"
                    + " is picked up before the driver comes.";

    public String asOf;
    /** The days that were scored: with several combinations, the second half. */
    public String firstDay;

    public String lastDay;
    public long orders;
    public String verdict;
    public final SortedMap<Method, MethodScore> methods = new TreeMap<>();
    /** Orders that the baseline has no line for. They were scored with the default minutes. */
    public long ordersMissingFromBaseline;
    /** Best first. Empty if there was only one. */
    public final List<Ranked> combinations = new ArrayList<>();

    public String bestConfig;

    /** One combination's mean absolute errors. */
    public static final class Ranked {
        public int minOrders;
        public BigDecimal similarHours;
        public List<BigDecimal> weights;
        public double firstHalfErrorMinutes;
        public double secondHalfErrorMinutes;
        Settings settings;
    }
}
