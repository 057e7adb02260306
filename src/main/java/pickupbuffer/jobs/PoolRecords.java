package pickupbuffer.jobs;

import pickupbuffer.avro.Eligibility;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.common.Lists;
import pickupbuffer.output.records.TotalRecords;
import pickupbuffer.rules.ArrivalKind;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightPool;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.RoutePool;
import pickupbuffer.rules.Times;

/** The pools that the eligibility job hands to the buffers job. */
public final class PoolRecords {
    private PoolRecords() {}

    public static StoredPool toRecord(FlightPool flight) {
        StoredPool record = toRecord(new RoutePool(flight.flight.route, flight.pool));
        record.setFlight(new Eligibility(
                flight.flight.number,
                Times.minuteOfDay(flight.scheduledTime),
                flight.hasUpcomingLanding,
                flight.basis.name(),
                flight.ownOrders));
        return record;
    }

    public static StoredPool toRecord(RoutePool route) {
        StoredPool record = new StoredPool();
        record.setOrigin(route.route.origin);
        record.setDestination(route.route.destination);
        record.setInternational(route.route.kind.isInternational());
        record.setPeriods(Lists.map(route.pool.periods, TotalRecords::toRecord));
        return record;
    }

    /** Otherwise it holds a route's pool. */
    public static boolean holdsFlightPool(StoredPool record) {
        return record.getFlight() != null;
    }

    public static FlightPool toFlightPool(StoredPool record) {
        Eligibility flight = record.getFlight();
        return new FlightPool(
                new Flight(flight.getNumber(), routeOf(record)),
                Times.timeOfDay(flight.getScheduledMinute()),
                flight.getHasUpcomingLanding(),
                Basis.valueOf(flight.getBasis()),
                flight.getOwnOrders(),
                poolOf(record));
    }

    public static RoutePool toRoutePool(StoredPool record) {
        return new RoutePool(routeOf(record), poolOf(record));
    }

    private static Route routeOf(StoredPool record) {
        return new Route(record.getOrigin(), record.getDestination(), ArrivalKind.of(record.getInternational()));
    }

    private static Pool poolOf(StoredPool record) {
        return new Pool(Lists.map(record.getPeriods(), TotalRecords::toTally));
    }
}
