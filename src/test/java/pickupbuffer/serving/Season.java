package pickupbuffer.serving;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A simulated company. Passengers of each flight are ready at its own mean, drivers come about when they are told, a
 * few press both buttons at once, and now and then a party fills many cars.
 */
final class Season {
    static final String HEADER =
            "flight_number,origin,destination,scheduled_landing,actual_landing,pickup_time,driver_arrived\n";

    /** Mean minutes to be ready at one airport, for flights from one origin. */
    private record Corridor(
            String origin, String destination, boolean international, int minutes, int flights, double dailyOrders) {}

    private static final List<Corridor> CORRIDORS = List.of(
            new Corridor("JFK", "LAX", false, 30, 12, 3), new Corridor("LHR", "LAX", true, 55, 5, 3),
            new Corridor("BOS", "ORD", false, 38, 12, 2), new Corridor("FRA", "ORD", true, 70, 4, 3),
            new Corridor("DEN", "JFK", false, 42, 10, 2), new Corridor("CDG", "JFK", true, 62, 6, 3),
            new Corridor("SEA", "SFO", false, 26, 12, 0.4), new Corridor("LAS", "BUR", false, 12, 3, 0.07));

    /** One scheduled flight. */
    record Service(String name, boolean international, int hour, double readyMinutes, double dailyOrders) {}

    /** One booking, with all that chance decides about it. Every policy meets the same ones. */
    record Ride(
            Service service,
            LocalDate day,
            int delayMinutes,
            double ready,
            double lateness,
            double loading,
            boolean tapsLate) {
        double passengerWait(int told) {
            return Math.max(0, told + lateness - ready);
        }

        double driverWait(int told) {
            return Math.max(0, ready - told - lateness);
        }

        /** The order that is recorded if the driver is told these minutes. */
        String order(int told) {
            LocalDateTime scheduled = day.atTime(service.hour, 0);
            LocalDateTime landed = scheduled.plusMinutes(delayMinutes);
            double pickup = Math.max(ready, told + lateness) + loading;
            double arrival = tapsLate ? pickup - 0.2 : told + lateness;
            return service.name + "," + scheduled + "," + landed + "," + landed.plusSeconds(Math.round(pickup * 60))
                    + "," + landed.plusSeconds(Math.round(arrival * 60)) + "\n";
        }
    }

    final List<Service> services = new ArrayList<>();
    private final Random random;

    Season(long seed) {
        random = new Random(seed);
        for (Corridor corridor : CORRIDORS) {
            for (int i = 0; i < corridor.flights; i++) {
                String name = "AA" + (services.size() + 1) + "," + corridor.origin + "," + corridor.destination;
                services.add(new Service(
                        name,
                        corridor.international,
                        7 + random.nextInt(15),
                        ReadyTimes.lognormal(corridor.minutes, 0.15, random),
                        corridor.dailyOrders));
            }
        }
    }

    List<Ride> rides(LocalDate day) {
        List<Ride> rides = new ArrayList<>();
        for (Service service : services) {
            int delay = random.nextInt(-15, 45);
            int orders = (int) (2 * service.dailyOrders * random.nextDouble() + random.nextDouble());
            for (int i = 0; i < orders; i++) {
                rides.add(ride(service, day, delay, ReadyTimes.lognormal(service.readyMinutes, 0.3, random)));
            }
            if (random.nextInt(1000) == 0) {
                // A party comes out together, and late.
                IntStream.range(0, 30).forEach(car -> rides.add(ride(service, day, delay, service.readyMinutes + 40)));
            }
        }
        return rides;
    }

    private Ride ride(Service service, LocalDate day, int delay, double ready) {
        return new Ride(
                service,
                day,
                delay,
                ready,
                4 * random.nextGaussian(),
                random.nextDouble(2, 7),
                random.nextInt(20) == 0);
    }
}
