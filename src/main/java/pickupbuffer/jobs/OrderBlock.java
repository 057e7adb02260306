package pickupbuffer.jobs;

import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Order;

/** A block of deduplicated orders or landings, without their ids. */
public final class OrderBlock extends RowBlock {
    public void add(Order order) {
        makeRoomForRow();
        packOrder(order);
    }

    /** Reads the next row into the given object. */
    public Order next(Order order) {
        return unpackOrder(order);
    }

    /** The {@link ArrivalKey} of the next row, which stays unread. */
    public long peekKey() {
        return words[position] >>> KEY_SHIFT;
    }

    public void skip() {
        position += lengthOfOrderAt(position);
    }

    @Override
    protected int lengthOfRowAt(int at) {
        return lengthOfOrderAt(at);
    }
}
