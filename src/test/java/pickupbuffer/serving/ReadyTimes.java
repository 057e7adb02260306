package pickupbuffer.serving;

import java.util.Random;
import java.util.stream.DoubleStream;

/** Shapes for the simulated time at which passengers are ready, in minutes after landing. */
enum ReadyTimes {
    LOGNORMAL {
        @Override
        double draw(Random random) {
            return lognormal(38, 0.3, random);
        }
    },
    /** A walk and then a passport queue, which is short for most and has a long tail. */
    PASSPORT_QUEUE {
        @Override
        double draw(Random random) {
            return lognormal(18, 0.2, random) + 11 * (random.nextExponential() + random.nextExponential());
        }
    },
    /** Four in ten have no bags. */
    TWO_GROUPS {
        @Override
        double draw(Random random) {
            return lognormal(random.nextInt(10) < 4 ? 20 : 45, 0.2, random);
        }
    };

    abstract double draw(Random random);

    double mean() {
        Random random = new Random(1);
        return DoubleStream.generate(() -> draw(random))
                .limit(100_000)
                .average()
                .orElseThrow();
    }

    static double lognormal(double mean, double sigma, Random random) {
        return mean * StrictMath.exp(sigma * random.nextGaussian() - sigma * sigma / 2);
    }
}
