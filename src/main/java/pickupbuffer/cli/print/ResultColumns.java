package pickupbuffer.cli.print;

import static pickupbuffer.cli.print.OutputColumn.flag;
import static pickupbuffer.cli.print.OutputColumn.number;
import static pickupbuffer.cli.print.OutputColumn.optionalFlag;
import static pickupbuffer.cli.print.OutputColumn.optionalNumber;
import static pickupbuffer.cli.print.OutputColumn.optionalText;
import static pickupbuffer.cli.print.OutputColumn.text;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import pickupbuffer.common.Lists;
import pickupbuffer.config.RunId;
import pickupbuffer.lookup.FallbackFigures;
import pickupbuffer.lookup.Measure;
import pickupbuffer.lookup.ServingRow;
import pickupbuffer.rules.ArrivalKind;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.Statistic;
import pickupbuffer.summary.RejectedRow;

/**
 * The columns that {@code export} and {@code rejects} print. They are those of the stored files, and of Hive's tables.
 */
public final class ResultColumns {
    private static final OutputColumn<FlightBuffer> BUFFER_MINUTES =
            optionalNumber("buffer_minutes", row -> row.figures.map(Figures::bufferMinutes));
    private static final OutputColumn<FlightBuffer> OWN_ORDERS = number("own_orders", row -> row.ownOrders);

    private ResultColumns() {}

    public static List<OutputColumn<FlightBuffer>> buffers(RunId run) {
        List<OutputColumn<FlightBuffer>> columns = flightAndBasis();
        columns.add(BUFFER_MINUTES);
        columns.add(optionalNumber("buffer_seconds", row -> row.figures.map(figures -> figures.bufferSeconds)));
        columns.add(OWN_ORDERS);
        columns.add(number("pooled_orders", row -> row.poolSize.orders));
        columns.add(number("samples", FlightBuffer::samples));
        columns.addAll(OutputColumn.through(row -> row.figures, percentilesAndReadyFigures()));
        columns.add(number("ready_samples", FlightBuffer::readySamples));
        columns.add(number("outliers", row -> row.poolSize.outliers));
        columns.add(flag("international", row -> row.flight.route.kind.isInternational()));
        columns.add(text("run_id", row -> run));
        columns.add(optionalNumber("loading_minutes", row -> row.figures.flatMap(figures -> figures.loadingMinutes)));
        return columns;
    }

    /** As many columns as fit a terminal. */
    public static List<OutputColumn<FlightBuffer>> narrowBuffers() {
        List<OutputColumn<FlightBuffer>> columns = flightAndBasis();
        columns.add(BUFFER_MINUTES);
        columns.add(OWN_ORDERS);
        columns.add(
                optionalNumber("p80_minutes", row -> row.figures.map(figures -> figures.pickupMinutes(Statistic.P80))));
        return columns;
    }

    public static List<OutputColumn<FallbackFigures>> fallbacks() {
        List<OutputColumn<FallbackFigures>> columns = new ArrayList<>();
        columns.add(text("scope", row -> row.level.source.name()));
        columns.add(optionalText("origin", row -> row.arrivals.origin()));
        columns.add(optionalText("destination", row -> row.arrivals.destination()));
        columns.add(optionalFlag("international", row -> row.arrivals.kind().map(ArrivalKind::isInternational)));
        columns.add(number("buffer_minutes", row -> row.figures.bufferMinutes()));
        columns.add(number("buffer_seconds", row -> row.figures.bufferSeconds));
        columns.add(number("orders", row -> row.poolSize.orders));
        columns.add(number("samples", row -> row.poolSize.samples));
        columns.addAll(OutputColumn.through(row -> Optional.of(row.figures), percentilesAndReadyFigures()));
        columns.add(number("ready_samples", row -> row.poolSize.readySamples));
        columns.add(optionalNumber("loading_minutes", row -> row.figures.loadingMinutes));
        return columns;
    }

    public static List<OutputColumn<ServingRow>> servingTable(LocalDate asOf) {
        List<OutputColumn<ServingRow>> columns = new ArrayList<>();
        columns.add(number("precedence", row -> row.precedence));
        columns.add(optionalText("flight_number", row -> row.key.flightNumber()));
        columns.add(optionalText("origin", row -> row.key.origin()));
        columns.add(optionalText("destination", row -> row.key.destination()));
        columns.add(optionalFlag("international", row -> row.key.kind().map(ArrivalKind::isInternational)));
        columns.add(flag("usual_origin", row -> row.hasUsualOrigin));
        columns.add(optionalText("first_day", row -> row.days.firstIfLimited()));
        columns.add(optionalText("last_day", row -> row.days.lastIfLimited()));
        columns.addAll(OutputColumn.through(row -> row.recommendation, AnswerColumns.WITH_NOTE));
        columns.add(text("as_of", row -> asOf));
        return columns;
    }

    public static List<OutputColumn<RejectedRow>> rejects() {
        return Arrays.asList(
                text("input", row -> row.table),
                text("file", row -> row.file),
                text("place", row -> row.place),
                optionalText("column_name", row -> row.column),
                text("value", row -> row.value),
                text("reason", row -> row.reason));
    }

    private static List<OutputColumn<FlightBuffer>> flightAndBasis() {
        List<OutputColumn<FlightBuffer>> columns = new ArrayList<>();
        columns.add(text("flight_number", row -> row.flight.number));
        columns.add(text("origin", row -> row.flight.route.origin));
        columns.add(text("destination", row -> row.flight.route.destination));
        columns.add(text("scheduled_time", row -> row.scheduledTime));
        columns.add(text("basis", row -> row.basis));
        return columns;
    }

    private static List<OutputColumn<Optional<Figures>>> percentilesAndReadyFigures() {
        List<OutputColumn<Optional<Figures>>> columns = new ArrayList<>();
        for (Statistic percentile : Lists.filter(Statistic.PUBLISHED, statistic -> !statistic.isMean())) {
            columns.add(optionalNumber(
                    Measure.ofPickups(percentile).toString(),
                    row -> row.map(figures -> figures.pickupMinutes(percentile))));
        }
        for (Statistic statistic : Statistic.PUBLISHED) {
            columns.add(optionalNumber(
                    Measure.ofReadiness(statistic).toString(),
                    row -> row.flatMap(figures -> figures.readyMinutes(statistic))));
        }
        return columns;
    }
}
