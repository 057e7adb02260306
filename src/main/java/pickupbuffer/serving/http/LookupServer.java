package pickupbuffer.serving.http;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.timeout.IdleStateHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Quoting;

/** The HTTP server. It never blocks on a client, so slow or idle ones hold no thread. */
@SuppressWarnings("FutureReturnValueIgnored") // A server that could not start does not wait for its threads.
public final class LookupServer {
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

    final EventLoopGroup eventLoops;

    private final CountDownLatch anyLoopEnded = new CountDownLatch(1);
    private final OpenRequests openRequests = new OpenRequests();
    private final Channel listener;

    public LookupServer(InetSocketAddress address, Endpoints endpoints, ServerLimits limits)
            throws InterruptedException {
        eventLoops = new NioEventLoopGroup(limits.threads, watchedThreads());
        MemoryBudget memory = new MemoryBudget(limits.sharedBytes);
        ChannelFuture bound = new ServerBootstrap()
                .group(eventLoops)
                .channel(NioServerSocketChannel.class)
                .handler(new ConnectionLimit(limits))
                .childHandler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(new IdleStateHandler(0, 0, limits.idleTime.toMillis(), TimeUnit.MILLISECONDS))
                                .addLast(new HttpServerCodec())
                                .addLast(new Connection(endpoints, memory.new Account(), openRequests));
                    }
                })
                .bind(address)
                .await();
        if (!bound.isSuccess()) {
            eventLoops.shutdownGracefully();
            throw new WrongSettingException("Cannot listen on " + Quoting.printable(address + ": " + bound.cause())
                    + ". Check --host and --port.");
        }
        listener = bound.channel();
    }

    public int port() {
        return ((InetSocketAddress) listener.localAddress()).getPort();
    }

    /**
     * Waits while the event loops serve. If one dies, this fails at once: its clients would hang for good, and a
     * process that exits can be restarted.
     */
    public void serveFor(Duration time) throws IOException, InterruptedException {
        if (anyLoopEnded.await(time.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new IOException("One of the server's threads has died, so the server stops.");
        }
    }

    /** Takes no more connections, and gives the requests under way ten seconds to finish. */
    public void stop() {
        openRequests.stop();
        // The waits are bounded, since a dead event loop finishes nothing.
        listener.close().awaitUninterruptibly(1, TimeUnit.SECONDS);
        openRequests.awaitAll(TIME_TO_STOP);
        eventLoops.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly(5, TimeUnit.SECONDS);
    }

    private ThreadFactory watchedThreads() {
        ThreadFactory threads = new DefaultThreadFactory("lookup-server");
        return eventLoop -> threads.newThread(() -> {
            try {
                eventLoop.run();
            } finally {
                if (!openRequests.isStopping()) {
                    anyLoopEnded.countDown();
                }
            }
        });
    }
}
