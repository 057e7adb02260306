package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Words;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** Far fewer flights get a buffer than on the previous date, as when part of the input is missing. */
final class FewerBuffersCheck implements ResultCheck {
    private static final int MIN_PERCENT_KEPT = 50;

    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        if (!result.previous.isPresent()) {
            return Collections.emptyList();
        }
        PreviousDate previous = result.previous.get();
        Set<String> leftOut = previous.airportsWithOtherIgnoredDays(input.ignoredDays);
        Map<String, Long> before = without(leftOut, previous.buffers.buffersByAirport());
        Map<String, Long> now = without(leftOut, result.buffers.buffersByAirport());
        if (!Limits.isUnder(total(now), MIN_PERCENT_KEPT, total(before))) {
            return Collections.emptyList();
        }

        List<String> gone = Lists.filter(before.keySet(), airport -> !now.containsKey(airport));
        String message = "Only " + Words.number(total(now)) + " flights get a buffer, fewer than half of the "
                + Words.number(total(before)) + " on " + previous.asOf + ". Part of the input may be missing."
                + Advice.ifClosed(gone);
        return Collections.singletonList(Finding.refusal(CheckCode.FEWER_BUFFERS, message));
    }

    private static Map<String, Long> without(Set<String> airports, Map<String, Long> buffersByAirport) {
        Map<String, Long> rest = new TreeMap<>(buffersByAirport);
        rest.keySet().removeAll(airports);
        return rest;
    }

    private static long total(Map<String, Long> buffersByAirport) {
        return buffersByAirport.values().stream().mapToLong(Long::longValue).sum();
    }
}
