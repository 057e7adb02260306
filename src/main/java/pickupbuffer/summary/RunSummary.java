package pickupbuffer.summary;

import static java.util.stream.Collectors.toList;

import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.settings.SettingValue;
import pickupbuffer.common.text.Words;
import pickupbuffer.config.RunId;

/** One run's account of its input and result. */
public final class RunSummary {
    /** Empty if the run was refused before it had an id. */
    public final Optional<RunId> runId;

    public final LocalDate asOf;
    public final Instant startedAt;

    /** The settings that were given. The run's configuration has the defaults too. */
    public final List<SettingValue> settings;

    public final InputSummary input;
    public final ReducerLoad reducerLoad;
    public final ResultSummary result;
    public final Findings findings;

    /** Empty for a refused run, and in format 1. */
    public final List<DatasetSize> datasets;

    public RunSummary(
            Optional<RunId> runId,
            LocalDate asOf,
            Instant startedAt,
            List<SettingValue> settings,
            InputSummary input,
            ReducerLoad reducerLoad,
            ResultSummary result,
            Findings findings,
            List<DatasetSize> datasets) {
        this.runId = runId;
        this.asOf = asOf;
        this.startedAt = startedAt;
        this.settings = Collections.unmodifiableList(new ArrayList<>(settings));
        this.input = input;
        this.reducerLoad = reducerLoad;
        this.result = result;
        this.findings = findings;
        this.datasets = Collections.unmodifiableList(new ArrayList<>(datasets));
    }

    /** For a run that stopped before it was checked: one finding, and no counts. */
    public static RunSummary ofStoppedRun(Optional<RunId> runId, LocalDate asOf, Instant now, Finding cause) {
        Findings findings = Findings.of(Collections.singletonList(cause));
        return new RunSummary(
                runId,
                asOf,
                now.truncatedTo(ChronoUnit.SECONDS),
                Collections.emptyList(),
                InputSummary.NONE,
                ReducerLoad.NONE,
                ResultSummary.NONE,
                findings,
                Collections.emptyList());
    }

    public RunSummary withDatasets(List<DatasetSize> published) {
        return new RunSummary(runId, asOf, startedAt, settings, input, reducerLoad, result, findings, published);
    }

    public boolean hasFailed() {
        return !findings.ofCheck(CheckCode.RUN_FAILED).isEmpty();
    }

    /** The run's state, in the words that an operator reads first. */
    public String headline() {
        if (!findings.forced.isEmpty()) {
            return "FORCED past " + StringUtils.join(findings.forced, ", ") + ".";
        }
        if (datasets.isEmpty()) {
            return "Published by a release that did not record its checks.";
        }
        if (findings.warnings.isEmpty()) {
            return "Healthy: every check passed, with no warning.";
        }
        return "Every check passed, with " + Words.count(findings.warnings.size(), "warning") + ".";
    }

    /** What each forced check found. */
    public List<String> forcedMessages() {
        return findings.withStatus(Finding.Status.FORCED).stream()
                .map(finding -> finding.message)
                .collect(toList());
    }
}
