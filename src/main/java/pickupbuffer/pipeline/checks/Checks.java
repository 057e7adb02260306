package pickupbuffer.pipeline.checks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pickupbuffer.common.Lists;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.config.RunSettings;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.Findings;

/** Every check, in the order that its findings are shown: causes before their effects. */
public final class Checks {
    private static final List<InputCheck> ON_INPUT = Arrays.asList(
            new SharedIdsCheck(),
            new LostDeletesCheck(),
            new MissingColumnCheck(),
            new UnreadFlightStatusCheck(),
            new UnreadableArrivalsCheck(),
            new CutFileCheck(),
            new TooManyRejectsCheck(),
            new MostlyOutliersCheck(),
            new FewLandingsCheck(),
            new NothingRecentCheck());

    private static final List<ResultCheck> ON_RESULT = Arrays.asList(
            new NoBuffersCheck(),
            new NoReadyFiguresCheck(),
            new NotComparedCheck(),
            new NightLandingsCheck(),
            new MixedTimeKindsCheck(),
            new ComputedTimesCheck(),
            new DestinationsChangedCheck(),
            new FewerBuffersCheck(),
            new StaleInputCheck(),
            new EmptyDaysCheck(),
            new SilentAirportsCheck(),
            new FewerArrivalsCheck(),
            new RecentShiftCheck(),
            new NotLatestCheck());

    private Checks() {}

    public static Findings onInput(InputStats input) {
        List<Finding> findings = new ArrayList<>();
        ON_INPUT.forEach(check -> findings.addAll(check.apply(input)));
        return afterForce(findings, input.settings);
    }

    /** Those on the input come first. */
    public static Findings onInputAndResult(InputStats input, ResultStats result) {
        List<Finding> findings = new ArrayList<>(onInput(input).all);
        ON_RESULT.forEach(check -> findings.addAll(check.apply(input, result)));
        return afterForce(findings, input.settings);
    }

    private static Findings afterForce(List<Finding> findings, Settings settings) {
        return Findings.of(settings.get(RunSettings.FORCE) ? Lists.map(findings, Finding::forced) : findings);
    }
}
