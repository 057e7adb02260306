package pickupbuffer.serving.http;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.util.AttributeKey;

/**
 * Counts sockets as the listener accepts them. One over the limit of connections is marked to be turned away. At the
 * limit of sockets the listener pauses, because a process with no descriptor left can neither reload nor load a class.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a listener that has been added.
final class ConnectionLimit extends ChannelInboundHandlerAdapter {
    private static final AttributeKey<Boolean> OVER_THE_LIMIT = AttributeKey.valueOf("overTheLimit");

    private final ServerLimits limits;

    // Only the listener's thread uses these.
    private int sockets;
    private int connections;

    ConnectionLimit(ServerLimits limits) {
        this.limits = limits;
    }

    static boolean isOverTheLimit(Channel accepted) {
        return accepted.attr(OVER_THE_LIMIT).get();
    }

    @Override
    public void channelRead(ChannelHandlerContext listener, Object message) {
        Channel accepted = (Channel) message;
        boolean isServed = connections < limits.connections();
        accepted.attr(OVER_THE_LIMIT).set(!isServed);
        count(listener, isServed, 1);
        listener.fireChannelRead(accepted);
        accepted.closeFuture().addListener(closed -> listener.executor().execute(() -> count(listener, isServed, -1)));
    }

    private void count(ChannelHandlerContext listener, boolean isServed, int change) {
        sockets += change;
        connections += isServed ? change : 0;
        listener.channel().config().setAutoRead(sockets < limits.sockets);
    }
}
