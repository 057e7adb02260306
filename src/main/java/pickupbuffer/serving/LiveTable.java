package pickupbuffer.serving;

import java.io.IOException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.IORunnable;
import org.apache.hadoop.fs.FSError;
import pickupbuffer.common.errors.KnownFailures;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Words;
import pickupbuffer.config.RunConfig;
import pickupbuffer.config.RunId;
import pickupbuffer.lookup.FixedMinutes;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.Refusals;
import pickupbuffer.summary.RunSummary;

/**
 * The latest date's serving table in memory, and its health. A refresh swaps the table whole. If the folder cannot be
 * read, the last good table stays, unless its date was withdrawn. One thread refreshes, and any may read.
 */
public final class LiveTable {
    /**
     * A date that is ready to answer. It does not keep the {@link PublishedDate}, which holds the date's whole file.
     */
    private static final class Loaded {
        final LocalDate asOf;
        final RunId run;
        final RunConfig config;
        final RunSummary summary;

        /** The lines of the overrides file that it was loaded with, if there is a file. */
        final Optional<List<FixedMinutes>> overrides;

        final BookingLookup lookup;

        Loaded(PublishedDate date, Settings settings, Optional<List<FixedMinutes>> overrides) throws IOException {
            asOf = date.asOf;
            run = date.run;
            config = date.config();
            this.overrides = overrides;
            lookup = new BookingLookup(new ServedDate(date, settings, overrides));
            summary = date.summary();
        }
    }

    /** The outcome of one refresh. Readers see all of it or none. */
    private static final class Snapshot {
        final Optional<Loaded> table;
        final Optional<RunSummary> refusal;
        final List<Problem> problems;

        Snapshot(Optional<Loaded> table, Optional<RunSummary> refusal, List<Problem> problems) {
            this.table = table;
            this.refusal = refusal;
            this.problems = Collections.unmodifiableList(new ArrayList<>(problems));
        }
    }

    private final OutputFolder output;
    private final Settings settings;
    private final int maxAgeDays;
    private final Clock clock;
    private final Consumer<String> log;

    // Only the refreshing thread uses these.
    private Optional<Loaded> table = Optional.empty();
    private Optional<List<FixedMinutes>> lastGoodOverrides = Optional.empty();
    private Optional<RunSummary> refusal = Optional.empty();
    private final List<Problem> problems = new ArrayList<>();

    private volatile Snapshot snapshot = new Snapshot(table, refusal, problems);

    /** It is empty until it is loaded or refreshed. The settings may hold serving options in place of the run's. */
    public LiveTable(OutputFolder output, Settings settings, int maxAgeDays, Clock clock, Consumer<String> log) {
        this.output = output;
        this.settings = settings;
        this.maxAgeDays = maxAgeDays;
        this.clock = clock;
        this.log = log;
    }

    /** For a server's start, when there is nothing good to fall back on: fails unless the latest date can be served. */
    public void load() throws IOException {
        PublishedDate date = PublishedDate.open(output, Optional.empty());
        lastGoodOverrides = ServedDate.readOverrides(date.config(), settings, output.conf);
        swapTo(date);
        refresh();
    }

    /** Follows the folder and the overrides file. A part that fails shows in the health, and holds up no other. */
    public void refresh() {
        problems.clear();
        attempt(Problem.Kind.UNREADABLE, this::followLatestDate);
        attempt(Problem.Kind.BAD_OVERRIDES, this::readOverrides);
        attempt(Problem.Kind.UNREADABLE, this::applyOverrides);
        attempt(Problem.Kind.UNREADABLE, this::readRefusal);
        snapshot = new Snapshot(table, refusal, problems);
        problems.forEach(problem -> log.accept(whatIsServed() + " " + problem.message));
    }

    /** Empty while there is no date to serve. */
    public Optional<BookingLookup> lookup() {
        return snapshot.table.map(loaded -> loaded.lookup);
    }

    public Health health() {
        Snapshot now = snapshot;
        Optional<RunSummary> served = now.table.map(loaded -> loaded.summary);
        return new Health(served, now.refusal, now.problems, maxAgeDays, LocalDate.now(clock));
    }

    private void followLatestDate() throws IOException {
        if (table.isPresent() && output.isWithdrawn(table.get().asOf)) {
            table = Optional.empty();
        }
        Optional<LocalDate> latest = output.latest();
        if (!latest.isPresent()) {
            // If the table's date went without being withdrawn, the folder is lost or not mounted.
            Problem.Kind kind = table.isPresent() ? Problem.Kind.UNREADABLE : Problem.Kind.NOTHING_PUBLISHED;
            problems.add(new Problem(kind, "Nothing is published in " + Locations.display(output.root) + "."));
        } else if (!output.publishedRun(latest.get()).equals(table.map(loaded -> loaded.run))) {
            swapTo(PublishedDate.open(output, latest));
        }
    }

    private void readOverrides() throws IOException {
        if (table.isPresent()) {
            lastGoodOverrides = ServedDate.readOverrides(table.get().config, settings, output.conf);
        }
    }

    private void applyOverrides() throws IOException {
        if (table.isPresent() && !table.get().overrides.equals(lastGoodOverrides)) {
            swapTo(PublishedDate.open(output, Optional.of(table.get().asOf)));
        }
    }

    private void readRefusal() throws IOException {
        refusal =
                new Refusals(output).latestFrom(table.map(loaded -> loaded.asOf).orElse(LocalDate.MIN));
    }

    private void swapTo(PublishedDate date) throws IOException {
        table = Optional.of(new Loaded(date, settings, lastGoodOverrides));
        String overrides = lastGoodOverrides
                .map(lines -> ", with " + Words.count(lines.size(), "override"))
                .orElse("");
        log.accept("Serving " + date.asOf + ", from run " + date.run + overrides + ".");
    }

    private void attempt(Problem.Kind kindOfFailure, IORunnable part) {
        try {
            part.run();
        } catch (UnusableInputException | WrongSettingException explained) {
            problems.add(new Problem(kindOfFailure, explained.getMessage()));
        } catch (IOException | RuntimeException | OutOfMemoryError | FSError failure) {
            problems.add(new Problem(kindOfFailure, KnownFailures.describe(failure)));
        }
    }

    private String whatIsServed() {
        return table.map(loaded -> "Still serving " + loaded.asOf + ".").orElse("Serving nothing.");
    }
}
