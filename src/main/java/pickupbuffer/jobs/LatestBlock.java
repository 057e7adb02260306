package pickupbuffer.jobs;

import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Landing;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Version;

/** A block of orders or of landings in their latest versions, without their ids. */
public final class LatestBlock extends RowBlock {
    public void add(Version winner) {
        makeRoomForRow();
        end = RowCodec.write(winner, words, end);
    }

    /** Reads the next row into the given object. */
    public Order nextOrder(Order order) {
        RowCodec.readOrder(words, position, order);
        skip();
        return order;
    }

    /** The next row, which stays unread. */
    public Landing peekLanding() {
        return RowCodec.readLanding(words, position);
    }

    /** The {@link ArrivalKey} of the next row, which stays unread. */
    public long peekKey() {
        return RowCodec.arrivalKey(words, position);
    }

    @Override
    protected int lengthOfRowAt(int at) {
        return RowCodec.length(words, at);
    }
}
