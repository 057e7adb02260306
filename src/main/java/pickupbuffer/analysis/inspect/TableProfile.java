package pickupbuffer.analysis.inspect;

import com.carrotsearch.hppc.LongLongHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.common.CountedValue;
import pickupbuffer.common.Lists;
import pickupbuffer.common.ValueCounts;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.ScanStats;
import pickupbuffer.input.TableSample;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Statuses;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.OutcomeCounts;
import pickupbuffer.summary.RejectGroup;

/** What a sample shows of one table, for a user to check before trusting a run. */
public final class TableProfile {
    /** The outcomes that one row decides alone, and so that a sample can show. */
    public static final Set<Outcome> SET_ASIDE =
            Collections.unmodifiableSet(EnumSet.range(Outcome.EXCLUDED, Outcome.OUTSIDE_WINDOW));

    private static final int ROWS_SAMPLED = 100_000;
    private static final int MAX_LISTED = 8;
    /** A status that this many rows have, and 1% of them, is no one passenger's. */
    private static final int MIN_ROWS_SHARING = 20;

    public final Table table;
    public final int files;
    public final long bytes;
    public final int skippedPartitions;
    public final List<FileLayout> layouts;

    /** False if the counts are of a sample. */
    public final boolean sawEveryRow;

    public final OutcomeCounts setAside;
    public final long passedOn;
    public final List<ExampleRow> examples;

    /** The column of each {@code --where}, and the rows that it leaves out. */
    public final List<CountedValue> leftOutByCondition;

    /** Empty if no date could be read. */
    public final Optional<Window> dates;

    /** Empty for the flights table, to which it does not apply. */
    public final Optional<Window> window;

    /** Empty if no date has slashes. If the sample does not settle the order, this says why. */
    public final Optional<String> dateOrder;

    public final List<SeenValue> statuses;
    public final List<SeenValue> noFlightValues;
    public final List<HotKey> hotKeys;
    public final List<RejectGroup> rejects;
    public final List<String> warnings;

    private TableProfile(TableDescription description, RunConfig config, TableSample sample, SampledRows rows) {
        ScanStats stats = sample.stats;
        table = description.table;
        files = sample.files;
        bytes = sample.bytes;
        skippedPartitions = sample.skippedPartitions;
        layouts = Collections.unmodifiableList(rows.layouts);
        sawEveryRow = sample.sawEveryRow;
        setAside = new OutcomeCounts(outcome -> rows.setAside.getOrDefault(outcome, 0L));
        passedOn = Arrays.stream(rows.passedOn.values().toArray()).sum();
        examples = Collections.unmodifiableList(rows.examples);
        leftOutByCondition = Lists.map(
                rows.failing.entrySet(), failing -> new CountedValue(failing.getKey().column, failing.getValue()));
        dates = stats.days();
        window = table == Table.ORDERS ? Optional.of(config.rules.periods.window) : Optional.empty();
        dateOrder = dateOrder(stats.clues, description);
        Statuses meanings = new Statuses(config.settings.all(RuleSettings.COMPLETED_STATUS));
        statuses = Lists.map(
                rows.statuses.commonest(MAX_LISTED), status -> describe(status, meanings, setAside.read() + passedOn));
        noFlightValues = Lists.map(
                stats.noFlightValues.commonest(MAX_LISTED),
                seen -> new SeenValue(seen.value, seen.count, Optional.empty()));
        hotKeys = hotKeys(rows.passedOn, passedOn);
        rejects = stats.rejects();
        warnings = warnings(stats);
    }

    /** Samples the table as a run would read it. */
    public static TableProfile of(TableDescription description, RunConfig config, Configuration conf)
            throws IOException, InterruptedException {
        SampledRows rows = new SampledRows(description.table, config.airports);
        TableSample sample = TableSample.take(description, config, ROWS_SAMPLED, rows, conf);
        if (sample.stats.everyFileLacksAColumn() && rows.firstRefusal.isPresent()) {
            throw rows.firstRefusal.get();
        }
        return new TableProfile(description, config, sample, rows);
    }

    public long rows() {
        return setAside.read() + passedOn;
    }

    /** False if there is no row, or if each is rejected or has no flight number. */
    public boolean hasReadableRow() {
        return rows() > setAside.of(Outcome.NO_FLIGHT) + setAside.of(Outcome.REJECTED);
    }

    private static Optional<String> dateOrder(DateOrderClues clues, TableDescription description) {
        if (!clues.sawAny()) {
            return Optional.empty();
        }
        return Optional.of(clues.doubt(description).orElse(Values.spelling(clues.likeliest(description))));
    }

    /** Shows a status that means completed, or that many rows share. Any other could be a passenger's details. */
    private static SeenValue describe(CountedValue status, Statuses meanings, long rows) {
        Statuses.Meaning meaning = meanings.of(status.value);
        boolean isShared = status.count >= MIN_ROWS_SHARING && status.count * 100 >= rows;
        String shown = meaning == Statuses.Meaning.COMPLETED || isShared ? status.value : Masking.of(status.value);
        return new SeenValue(shown, status.count, Optional.of(Values.spelling(meaning)));
    }

    private static List<HotKey> hotKeys(LongLongHashMap rowsByKey, long allRows) {
        return Lists.map(
                ValueCounts.busiestKeys(rowsByKey, MAX_LISTED),
                key -> new HotKey(
                        ArrivalKey.flightNumberText(key),
                        ArrivalKey.destinationText(key),
                        (double) rowsByKey.get(key) / (double) allRows));
    }

    private List<String> warnings(ScanStats stats) {
        List<String> warnings = new ArrayList<>();
        stats.firstFault()
                .ifPresent(fault -> warnings.add(
                        "A part could not be read alone, so a run would read its file in one piece: " + fault));
        for (CountedValue leftOut : leftOutByCondition) {
            if (leftOut.count == 0 || leftOut.count == rows()) {
                warnings.add(InputOptions.of(table).where + " on " + Quoting.quoted(leftOut.value) + " leaves out "
                        + (leftOut.count == 0 ? "no row" : "every row") + ". Check how its values are spelled.");
            }
        }
        if (table == Table.ORDERS) {
            warnings.addAll(stats.missingColumns(stats.everyFileHasIds()));
            stats.unreadableArrivals().ifPresent(warnings::add);
        }
        return warnings;
    }
}
