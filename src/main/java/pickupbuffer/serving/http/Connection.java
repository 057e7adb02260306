package pickupbuffer.serving.http;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.timeout.IdleStateEvent;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.input.ClosedInputStream;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;

/** One client's connection. It gathers each request's body within the limits, and writes its response. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a close or a write: a failed one ends its connection.
final class Connection extends SimpleChannelInboundHandler<HttpObject> {
    /** A body's buffer doubles as it grows. */
    private static final int MEMORY_PER_BODY_BYTE = 2;

    /** What a reply that waits to be sent holds besides its body. */
    private static final int MEMORY_PER_REPLY = 512;

    /** How long a refused client may go on sending before it is cut off. */
    private static final Duration TIME_TO_FINISH_AN_UPLOAD = Duration.ofSeconds(30);

    private static final Duration TIME_TO_READ_A_REFUSAL = Duration.ofMillis(500);

    private final Endpoints endpoints;
    private final MemoryBudget.Account memory;
    private final OpenRequests openRequests;

    /** Null between requests. */
    private HttpRequest request;

    /** Null until some of a body has come. */
    private UnsynchronizedByteArrayOutputStream body;

    /** Once the last response has been written, whatever else the client sends is discarded. */
    private boolean closing;

    Connection(Endpoints endpoints, MemoryBudget.Account memory, OpenRequests openRequests) {
        this.endpoints = endpoints;
        this.memory = memory;
        this.openRequests = openRequests;
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        if (ConnectionLimit.isOverTheLimit(context.channel())) {
            refuse(busy("The server has too many connections."), TIME_TO_READ_A_REFUSAL, context);
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
        if (closing) {
            return;
        }
        if (part instanceof HttpRequest) {
            request = (HttpRequest) part;
            openRequests.begin();
        }
        Optional<FullHttpResponse> refusal = accept(part);
        if (refusal.isPresent()) {
            refuse(refusal.get(), TIME_TO_FINISH_AN_UPLOAD, context);
        } else if (part instanceof LastHttpContent) {
            respond(context);
        } else if (part == request && HttpUtil.is100ContinueExpected(request)) {
            context.writeAndFlush(new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE));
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

    /** An {@link IOException} is a client that has gone away. Anything else is a fault of the server's. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof IOException || closing) {
            context.close();
        } else {
            refuse(endpoints.internalError(cause), TIME_TO_FINISH_AN_UPLOAD, context);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (request != null) {
            openRequests.end();
        }
        request = null;
        dropBody();
    }

    /** Keeps this part of the request, or gives the reason why the request is refused. */
    private Optional<FullHttpResponse> accept(HttpObject part) {
        if (part.decoderResult().isFailure()) {
            String why = "This is not HTTP, or its first line is over 4 KB or its headers over 8 KB.";
            return Optional.of(Responses.error(HttpResponseStatus.BAD_REQUEST, why));
        }
        int added = part instanceof HttpContent ? ((HttpContent) part).content().readableBytes() : 0;
        long length = part == request ? HttpUtil.getContentLength(request, 0L) : bodySize() + added;
        if (length > ServerLimits.MAX_BODY_BYTES) {
            return Optional.of(Responses.error(HttpResponseStatus.REQUEST_ENTITY_TOO_LARGE, "The body is over 4 MB."));
        }
        if (added > 0) {
            if (!memory.tryTake((long) added * MEMORY_PER_BODY_BYTE)) {
                return Optional.of(outOfRoom());
            }
            body = body == null ? UnsynchronizedByteArrayOutputStream.builder().get() : body;
            body.write(ByteBufUtil.getBytes(((HttpContent) part).content()), 0, added);
        }
        return Optional.empty();
    }

    private void respond(ChannelHandlerContext context) {
        FullHttpResponse response =
                endpoints.respond(request, body == null ? ClosedInputStream.INSTANCE : body.toInputStream());
        dropBody();
        long size = response.content().readableBytes() + (long) MEMORY_PER_REPLY;
        if (!memory.tryTake(size)) {
            refuse(outOfRoom(), TIME_TO_FINISH_AN_UPLOAD, context);
            return;
        }
        boolean keepAlive = HttpUtil.isKeepAlive(request) && !openRequests.isStopping();
        ChannelFuture sent = send(response, keepAlive, context).addListener(done -> memory.giveBack(size));
        if (!keepAlive) {
            sent.addListener(ChannelFutureListener.CLOSE);
        }
    }

    /**
     * Sends the last response. Closing a socket that has unread bytes resets it, and the client would lose the
     * response. So only our side is closed at first, and the client gets some time to close its own.
     */
    private void refuse(FullHttpResponse refusal, Duration grace, ChannelHandlerContext context) {
        dropBody();
        send(refusal, false, context).addListener(sent -> {
            ((DuplexChannel) context.channel()).shutdownOutput();
            Future<?> cutOff =
                    context.executor().schedule(() -> context.close(), grace.toMillis(), TimeUnit.MILLISECONDS);
            context.channel().closeFuture().addListener(closed -> cutOff.cancel(false));
        });
    }

    private ChannelFuture send(FullHttpResponse response, boolean keepAlive, ChannelHandlerContext context) {
        Optional<HttpRequest> answered = Optional.ofNullable(request);
        request = null;
        closing = !keepAlive;
        endpoints.count(answered, response);
        // An HTTP/1.0 client has to be told that the connection stays open.
        HttpVersion version = keepAlive ? answered.get().protocolVersion() : HttpVersion.HTTP_1_1;
        HttpUtil.setKeepAlive(response.headers(), version, keepAlive);
        ChannelFuture sent = context.writeAndFlush(response);
        return answered.isPresent() ? sent.addListener(done -> openRequests.end()) : sent;
    }

    private int bodySize() {
        return body == null ? 0 : body.size();
    }

    private void dropBody() {
        memory.giveBack((long) bodySize() * MEMORY_PER_BODY_BYTE);
        body = null;
    }

    private static FullHttpResponse outOfRoom() {
        return busy("The server's memory is taken up by other requests, or by replies that have not been read.");
    }

    private static FullHttpResponse busy(String why) {
        return Responses.error(HttpResponseStatus.SERVICE_UNAVAILABLE, why + " Try again.");
    }
}
