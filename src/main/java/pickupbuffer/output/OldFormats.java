package pickupbuffer.output;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.Alias;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.avro.Reject;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.Lists;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Masking;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.lookup.Fallbacks;
import pickupbuffer.output.records.ConfigRecords;
import pickupbuffer.output.records.SummaryRecords;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.summary.RunSummary;

/**
 * Migrates what earlier releases stored, as it is read. Their totals have no counts by day, no loading and no short
 * gaps. Those read as empty, so the rules that need them do not apply. See also {@link StoredReadyFigures}.
 */
final class OldFormats {
    /** Formats 1 and 2 did not store their defaults. */
    private static final List<String> DEFAULTS = Arrays.asList(
            "weights=3,2,1",
            "min-orders=30",
            "similar-hours=2",
            "min-minutes=5",
            "max-minutes=180",
            "volume=all",
            "rounding=nearest",
            "max-rejected=5",
            "use=mean",
            "step=1",
            "default-minutes=45",
            "no-ready=false",
            "lead=0");

    private OldFormats() {}

    /** The flights are those of the date. They are read only for format 1. */
    static RunConfig config(RunSpec spec, Records<FlightBuffer> flights) throws IOException {
        switch (spec.getFormatVersion()) {
            case 1:
                spec.setDefaults(defaultsWith("ready-tolerance=2"));
                spec.setAliases(aliasesOfIcaoCodes(spec.getAliases(), flights));
                return ConfigRecords.toConfig(spec, Fallbacks.FORMATS_1_AND_2);
            case 2:
                spec.setDefaults(defaultsWith("ready-tolerance=5"));
                return ConfigRecords.toConfig(spec, Fallbacks.FORMATS_1_AND_2);
            case 3:
                return ConfigRecords.toConfig(spec, Fallbacks.FORMAT_3);
            default:
                return ConfigRecords.toConfig(spec);
        }
    }

    static boolean hasOtherReadyMethod(RunSpec spec) {
        return spec.getFormatVersion() <= 3;
    }

    private static List<GivenSetting> defaultsWith(String tolerance) {
        return Stream.concat(DEFAULTS.stream(), Stream.of(tolerance))
                .map(pair ->
                        new GivenSetting(StringUtils.substringBefore(pair, "="), StringUtils.substringAfter(pair, "=")))
                .collect(toList());
    }

    /** Format 1 kept airlines' ICAO codes. Bookings now say UA12, so that becomes an alias of a stored UAL12. */
    private static List<Alias> aliasesOfIcaoCodes(List<Alias> stored, Records<FlightBuffer> flights)
            throws IOException {
        Map<String, String> operatingBySold = new LinkedHashMap<>();
        BiConsumer<String, String> add = (sold, operating) -> {
            if (!Airlines.requireText(sold).equals(operating)) {
                operatingBySold.put(Airlines.requireText(sold), operating);
            }
        };
        stored.forEach(alias -> add.accept(alias.getSold(), alias.getOperating()));
        flights.forEach(buffer -> add.accept(buffer.flight.number, buffer.flight.number));
        return Lists.map(operatingBySold.entrySet(), alias -> new Alias(alias.getKey(), alias.getValue()));
    }

    /** Format 1 stored unreadable values unmasked, and did not record its files. */
    static RunSummary summary(Summary summary) {
        if (summary.getStoredFiles().isEmpty()) {
            summary.getRejectReasons().forEach(reason -> masked(reason.getExample()));
            summary.getNoFlightValues().forEach(seen -> seen.setValue(Masking.of(seen.getValue())));
        }
        return SummaryRecords.toSummary(summary);
    }

    /** Masking a masked value changes nothing. */
    static Reject masked(Reject reject) {
        if (reject.getColumnName() != null) {
            reject.setValue(Masking.ofColumn(reject.getColumnName(), reject.getValue()));
        }
        return reject;
    }

    /** Format 1 recorded no files, but its summary says enough to notice that a whole dataset is gone. */
    static int minFiles(Dataset dataset, RunSummary summary) {
        switch (dataset) {
            case TOTALS:
                return summary.reducerLoad.rows.size();
            case REJECTS:
                return summary.input.rejects.isEmpty() ? 0 : 1;
            case FALLBACKS:
                return someRouteHasAFigure(summary) ? 1 : 0;
            default:
                return 0;
        }
    }

    /** The route of an {@code OWN} flight has one, unless there are enough outliers to be most of every such route. */
    private static boolean someRouteHasAFigure(RunSummary summary) {
        long ownFlights = summary.result.flights(Basis.OWN);
        int minOrders = new Settings(summary.settings).get(RuleSettings.MIN_ORDERS);
        return ownFlights > 0 && summary.input.orderRows.outliers() <= minOrders * ownFlights / 2;
    }
}
