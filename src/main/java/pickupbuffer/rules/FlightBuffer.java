package pickupbuffer.rules;

import java.time.LocalTime;
import java.util.Optional;

/** One flight's result, as it is published. */
public final class FlightBuffer {
    public final Flight flight;
    public final LocalTime scheduledTime;
    public final Basis basis;
    public final long ownOrders;
    public final PoolSize poolSize;

    /** Empty if its basis gives it no buffer. */
    public final Optional<Figures> figures;

    public FlightBuffer(
            Flight flight,
            LocalTime scheduledTime,
            Basis basis,
            long ownOrders,
            PoolSize poolSize,
            Optional<Figures> figures) {
        this.flight = flight;
        this.scheduledTime = scheduledTime;
        this.basis = basis;
        this.ownOrders = ownOrders;
        this.poolSize = poolSize;
        this.figures = figures;
    }

    public boolean hasBuffer() {
        return figures.isPresent();
    }

    public FlightBuffer withFigures(Optional<Figures> other) {
        return new FlightBuffer(flight, scheduledTime, basis, ownOrders, poolSize, other);
    }

    /** The used orders behind its buffer, or 0 with no buffer. */
    public long samples() {
        return hasBuffer() ? poolSize.samples : 0;
    }

    public long readySamples() {
        return hasBuffer() ? poolSize.readySamples : 0;
    }
}
