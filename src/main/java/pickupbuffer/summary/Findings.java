package pickupbuffer.summary;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** All that a run's checks found, in the order that they were applied: causes before their effects. */
public final class Findings {
    public final List<Finding> all;

    /** The messages of the warnings. They are kept apart because older formats have warnings with no finding. */
    public final List<String> warnings;

    /** The checks that failed, and that {@code --force} passed. */
    public final List<CheckCode> forced;

    public Findings(List<Finding> all, List<String> warnings, List<CheckCode> forced) {
        this.all = Collections.unmodifiableList(new ArrayList<>(all));
        this.warnings = Collections.unmodifiableList(new ArrayList<>(warnings));
        this.forced = Collections.unmodifiableList(new ArrayList<>(forced));
    }

    public static Findings of(List<Finding> all) {
        List<String> warnings = all.stream()
                .filter(Finding::isWarning)
                .map(finding -> finding.message)
                .collect(toList());
        List<CheckCode> forced = all.stream()
                .filter(finding -> finding.status == Finding.Status.FORCED)
                .map(finding -> finding.check)
                .distinct()
                .collect(toList());
        return new Findings(all, warnings, forced);
    }

    public List<Finding> withStatus(Finding.Status status) {
        return all.stream().filter(finding -> finding.status == status).collect(toList());
    }

    public List<Finding> ofCheck(CheckCode check) {
        return all.stream().filter(finding -> finding.check.equals(check)).collect(toList());
    }
}
