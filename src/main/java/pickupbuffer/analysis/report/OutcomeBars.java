package pickupbuffer.analysis.report;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import pickupbuffer.input.table.Table;
import pickupbuffer.rules.Outcome;
import pickupbuffer.summary.OutcomeCounts;
import pickupbuffer.summary.RejectGroup;

/** What became of the rows of the orders, or of the flights table. */
public final class OutcomeBars {
    public final String name;
    public final long read;
    public final List<Bar> outcomes = new ArrayList<>();
    public final List<String> rejects;

    OutcomeBars(Table table, OutcomeCounts rows, List<RejectGroup> allRejects) {
        boolean isOrders = table == Table.ORDERS;
        name = isOrders ? "orders" : "the flights table";
        read = rows.read();
        for (Outcome outcome : Outcome.values()) {
            if (isOrders || rows.of(outcome) > 0) {
                String meaning = !isOrders && outcome == Outcome.USED ? "Could be joined" : outcome.meaning;
                outcomes.add(new Bar(outcome.toString(), meaning, rows.of(outcome), read));
            }
        }
        rejects = allRejects.stream()
                .filter(group -> group.example.table.equals(table.toString()))
                .map(RejectGroup::describe)
                .collect(toList());
    }
}
