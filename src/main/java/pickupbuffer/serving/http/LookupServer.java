package pickupbuffer.serving.http;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpServerExpectContinueHandler;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.ThreadUtils;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Quoting;

/** The HTTP server. It never blocks on a client, so slow or idle ones hold no thread. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a close or a write: a failed one ends its connection.
public final class LookupServer {
    static final int MAX_BODY_BYTES = 4 << 20;

    /** For the bodies that are still arriving, on all connections together. */
    private static final long MAX_BYTES_HELD = 128 << 20;

    /** A connection is closed when it has had no response for this long. */
    private static final int TIMEOUT_SECONDS = 60;

    private static final int STOP_SECONDS = 10;

    private final EventLoopGroup threads =
            new NioEventLoopGroup(Runtime.getRuntime().availableProcessors());
    private final AtomicLong bytesHeld = new AtomicLong();
    private final AtomicLong openRequests = new AtomicLong();
    private final Endpoints endpoints;
    private final Channel listener;

    public LookupServer(InetSocketAddress address, Endpoints endpoints) throws InterruptedException {
        this.endpoints = endpoints;
        ChannelFuture bound = new ServerBootstrap()
                .group(threads)
                .channel(NioServerSocketChannel.class)
                .childHandler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(new IdleStateHandler(0, TIMEOUT_SECONDS, 0), new HttpServerCodec())
                                .addLast(new HttpServerKeepAliveHandler(), new HttpServerExpectContinueHandler())
                                .addLast(new Connection());
                    }
                })
                .bind(address)
                .await();
        if (!bound.isSuccess()) {
            threads.shutdownGracefully();
            throw new WrongSettingException("Cannot listen on " + Quoting.printable(address + ": " + bound.cause())
                    + ". Check --host and --port.");
        }
        listener = bound.channel();
    }

    public int port() {
        return ((InetSocketAddress) listener.localAddress()).getPort();
    }

    /** Takes no more connections, and gives the requests under way ten seconds to finish. */
    public void stop() {
        listener.close().awaitUninterruptibly();
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(STOP_SECONDS);
        do {
            ThreadUtils.sleepQuietly(Duration.ofMillis(100));
        } while (openRequests.get() > 0 && System.nanoTime() < deadline);
        threads.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }

    /** Gathers each request's body within the limits, and writes its response. */
    private final class Connection extends SimpleChannelInboundHandler<HttpObject> {
        /** Null between requests, and while the rest of a refused one is discarded. */
        private HttpRequest request;

        private ByteArrayOutputStream body = new ByteArrayOutputStream(0);

        @Override
        protected void channelRead0(ChannelHandlerContext context, HttpObject part) throws IOException {
            if (part instanceof HttpRequest) {
                request = (HttpRequest) part;
                openRequests.incrementAndGet();
            }
            if (request == null) {
                return;
            }
            if (part instanceof HttpContent) {
                byte[] bytes = ByteBufUtil.getBytes(((HttpContent) part).content());
                bytesHeld.addAndGet(bytes.length);
                body.write(bytes);
            }
            if (part.decoderResult().isFailure()) {
                String why = "This is not HTTP, or its first line is over 4 KB or its headers over 8 KB.";
                FullHttpResponse refusal = Endpoints.error(HttpResponseStatus.BAD_REQUEST, why);
                HttpUtil.setKeepAlive(refusal, false);
                send(refusal, context);
            } else if (Math.max(body.size(), HttpUtil.getContentLength(request, 0L)) > MAX_BODY_BYTES) {
                send(Endpoints.error(HttpResponseStatus.REQUEST_ENTITY_TOO_LARGE, "The body is over 4 MB."), context);
            } else if (part instanceof LastHttpContent) {
                send(endpoints.respond(request, body.toByteArray()), context);
            } else if (body.size() > 64 * 1024 && bytesHeld.get() > MAX_BYTES_HELD) {
                String why = "Too many large requests are arriving. Try again.";
                send(Endpoints.error(HttpResponseStatus.SERVICE_UNAVAILABLE, why), context);
            }
        }

        /** A client that does not read its responses is not read from either. */
        @Override
        public void channelWritabilityChanged(ChannelHandlerContext context) {
            context.channel().config().setAutoRead(context.channel().isWritable());
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event instanceof IdleStateEvent) {
                context.close();
            }
        }

        /** Logs nothing: clients often disconnect, and an exception's message could quote a booking. */
        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            context.close();
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            openRequests.addAndGet(request == null ? 0 : -1);
            forgetRequest();
        }

        private void send(FullHttpResponse response, ChannelHandlerContext context) {
            endpoints.count(request, response);
            forgetRequest();
            if (listener != null && !listener.isOpen()) {
                HttpUtil.setKeepAlive(response, false);
            }
            context.writeAndFlush(response).addListener(sent -> openRequests.decrementAndGet());
        }

        private void forgetRequest() {
            request = null;
            bytesHeld.addAndGet(-body.size());
            body = new ByteArrayOutputStream(0);
        }
    }
}
