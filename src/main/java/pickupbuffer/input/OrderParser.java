package pickupbuffer.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Statuses.Meaning;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/** Reads rows of the orders into one reused {@link Order}. */
public final class OrderParser extends RowParser {
    private static final Pattern RUINED_ID = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d+");
    /** What a decoder leaves in place of bytes that it cannot read. Different values would then look the same. */
    private static final char UNREADABLE = '\uFFFD';

    private final boolean joined;
    private final Window window;
    private final StatusMemo statuses;
    private final Order order = new Order();
    private long day;

    OrderParser(TableOptions options, DateOrder dateOrder, Vocabulary vocabulary, Window window) {
        super(options, dateOrder, vocabulary);
        this.window = window;
        joined = options.joined;
        statuses = new StatusMemo(vocabulary.rules.statuses);
    }

    public Order order() {
        return order;
    }

    /** The date that placed the order in or outside the window: its scheduled landing's, or else its pickup's. */
    public long day() {
        return day;
    }

    @Override
    Outcome parseRest(Row row) {
        boolean awaitsLanding = joined && row.cell(Column.SCHEDULED_LANDING).isEmpty();
        order.scheduled = awaitsLanding ? Times.NONE : scheduledLanding();
        if (isRejected()) {
            return Outcome.REJECTED;
        }
        day = dayOf(awaitsLanding ? instant(Column.PICKUP_TIME, true) : order.scheduled);
        notes().noteDay(day);
        if (!window.admits(day, awaitsLanding)) {
            return Outcome.OUTSIDE_WINDOW;
        }
        order.key = key();
        order.actual = event(Column.ACTUAL_LANDING);
        order.pickup = event(Column.PICKUP_TIME);
        order.updated = updatedAt();
        order.driverArrived = instant(Column.DRIVER_ARRIVED, false);
        if (order.driverArrived == Times.NONE
                && !row.cell(Column.DRIVER_ARRIVED).isEmpty()) {
            notes().noteUnreadableArrival(row.cell(Column.DRIVER_ARRIVED));
        }
        order.completed = isCompleted(row.cell(Column.STATUS)) && order.pickup != Times.NONE;
        order.origin = origin(awaitsLanding);
        order.idLength = 0;
        if (row.has(Column.ORDER_ID)) {
            readId(row.cell(Column.ORDER_ID));
        }
        return isRejected() ? Outcome.REJECTED : Outcome.USED;
    }

    private boolean isCompleted(Cell status) {
        Meaning meaning = statuses.of(status);
        if (meaning != Meaning.COMPLETED && StringUtils.contains(status, UNREADABLE)) {
            reject(Column.STATUS, RejectCause.WRONG_ENCODING);
        } else if (meaning == Meaning.UNKNOWN) {
            reject(Column.STATUS, RejectCause.UNKNOWN_STATUS);
        }
        return meaning == Meaning.COMPLETED;
    }

    private void readId(Cell id) {
        byte[] bytes = order.resizeId(id.length());
        int allBits = 0;
        boolean hasPlus = false;
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            bytes[i] = (byte) c;
            allBits |= c;
            hasPlus |= c == '+';
        }
        if (id.length() == 0) {
            reject(Column.ORDER_ID, RejectCause.EMPTY);
        } else if (hasPlus && RUINED_ID.matcher(id).matches()) {
            reject(Column.ORDER_ID, RejectCause.RUINED_ID);
        } else if (allBits > Byte.MAX_VALUE) {
            readIdBeyondAscii(id.toString());
        }
    }

    private void readIdBeyondAscii(String id) {
        if (id.indexOf(UNREADABLE) >= 0) {
            reject(Column.ORDER_ID, RejectCause.WRONG_ENCODING);
        }
        byte[] utf8 = Normalizer.normalize(id, Normalizer.Form.NFC).getBytes(UTF_8);
        System.arraycopy(utf8, 0, order.resizeId(utf8.length), 0, utf8.length);
    }
}
