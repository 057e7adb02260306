package pickupbuffer.output;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import pickupbuffer.avro.Alias;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.avro.Reject;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Masking;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.ReadyCurve;
import pickupbuffer.rules.Tally;

/** Migrates what earlier releases stored, as it is read. Nothing else knows how formats 1 and 2 differ from today's. */
public final class OldFormats {
    /** These formats did not store their defaults. */
    private static final String DEFAULTS = "weights=3,2,1 min-orders=30 similar-hours=2 min-minutes=5 max-minutes=180"
            + " volume=all rounding=nearest max-rejected=5 use=mean step=1 default-minutes=45 no-ready=false lead=0";

    private OldFormats() {}

    /** The flights are those of the date. They are read only for format 1. */
    static RunConfig config(RunSpec spec, Records<Buffer> flights) throws IOException {
        if (spec.getFormatVersion() >= 3) {
            return new RunConfig(spec);
        }
        boolean first = spec.getFormatVersion() == 1;
        spec.setDefaults(Stream.of((DEFAULTS + " ready-tolerance=" + (first ? 2 : 5)).split(" "))
                .map(setting -> new GivenSetting(setting.split("=", 2)[0], setting.split("=", 2)[1]))
                .collect(toList()));
        if (!first) {
            return new RunConfig(spec);
        }
        // Format 1 kept airlines' ICAO codes. UA12 becomes an alias of a stored UAL12.
        Set<String> stored = new TreeSet<>();
        flights.forEach(row -> stored.add(row.getFlightNumber()));
        List<Alias> aliases = new ArrayList<>(spec.getAliases());
        stored.forEach(number -> aliases.add(new Alias(number, number)));
        aliases.forEach(alias -> alias.setSold(FlightNumber.text(Airlines.require(alias.getSold()))));
        aliases.removeIf(alias -> alias.getSold().equals(alias.getOperating()));
        spec.setAliases(aliases);
        return new RunConfig(spec, FormatOneReadiness::new);
    }

    /** Format 1 stored unreadable values unmasked, and did not record its files. */
    static Summary summary(Summary summary) {
        if (summary.getStoredFiles().isEmpty()) {
            summary.getRejectReasons().forEach(reason -> masked(reason.getExample()));
            summary.getNoFlightValues().forEach(seen -> seen.setValue(Masking.of(seen.getValue())));
        }
        return summary;
    }

    /** Masking a masked value changes nothing. */
    public static Reject masked(Reject reject) {
        if (reject.getColumnName() != null) {
            reject.setValue(Masking.ofColumn(reject.getColumnName(), reject.getValue()));
        }
        return reject;
    }

    /** Format 1 recorded no files, but its summary says enough to notice that a whole dataset is gone. */
    static int minFiles(String kind, Summary summary) {
        if (kind.equals(Dataset.TOTALS.folderName())) {
            return summary.getReducerRows().size();
        }
        if (kind.equals(Dataset.REJECTS.folderName())) {
            return summary.getRejectReasons().isEmpty() ? 0 : 1;
        }
        // Some route has a figure, unless there are enough outliers to be most of the orders on every route.
        long outliers =
                summary.getOrderRows().getTooShort() + summary.getOrderRows().getTooLong();
        long own = summary.getFlights().getOwn();
        boolean someRoute =
                own > 0 && outliers <= new Settings(summary.getSettings()).get(RuleSettings.MIN_ORDERS) * own / 2;
        return kind.equals(Dataset.FALLBACKS.folderName()) && someRoute ? 1 : 0;
    }

    /** Format 1 made the earliest 0.5% of all observations exact. */
    private static final class FormatOneReadiness extends ReadyCurve.Method {
        FormatOneReadiness(int toleranceMinutes) {
            super(toleranceMinutes);
        }

        @Override
        protected void treatEarliestAsExact(List<ReadyCurve.Step> steps, Pool pool, List<BigDecimal> weights) {
            double left = 0.005 * pool.weightedSum(weights, Tally::readySamples).doubleValue();
            for (ReadyCurve.Step step : steps) {
                double exact = step.readyAt;
                left -= exact + step.treatAsExact(left - exact);
            }
        }
    }
}
