package pickupbuffer.analysis.report;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.rules.Flight;
import pickupbuffer.serving.ServedChanges;

/** The changes since the previous date, or why there are none to show. */
public final class ChangesSection {
    /** Empty text if there is nothing to compare with. */
    public final String previousDate;

    public final List<ChangeTable> kinds;
    public final String whyNone;

    private ChangesSection(String previousDate, List<ChangeTable> kinds, String whyNone) {
        this.previousDate = previousDate;
        this.kinds = Collections.unmodifiableList(new ArrayList<>(kinds));
        this.whyNone = whyNone;
    }

    static ChangesSection of(PublishedDate date, Lookup lookup) throws IOException {
        try {
            Optional<PublishedDate> previous = PublishedDate.before(date.output, date.asOf);
            if (!previous.isPresent()) {
                return none("No earlier date is published.");
            }
            ServedChanges changes = new ServedChanges(previous.get(), date.buffers(), lookup, date.asOf);
            return new ChangesSection(changes.previousDate.toString(), ChangeTable.of(changes), "");
        } catch (UnusableInputException notWhole) {
            return none("The previous date cannot be compared with. " + notWhole.getMessage());
        }
    }

    Set<Flight> listedFlights() {
        return kinds.stream()
                .flatMap(kind -> kind.listed.stream())
                .map(line -> line.flight)
                .collect(toSet());
    }

    private static ChangesSection none(String why) {
        return new ChangesSection("", Collections.emptyList(), why);
    }
}
