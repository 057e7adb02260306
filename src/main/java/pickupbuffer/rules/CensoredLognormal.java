package pickupbuffer.rules;

import java.util.List;
import org.apache.commons.numbers.gamma.Erfcx;
import org.apache.commons.numbers.gamma.InverseErf;

/**
 * A lognormal, fitted to times of which some are left-censored: known only to be no later than a bound. This is a Tobit
 * model on the logarithms, fitted by expectation-maximisation (EM).
 */
public final class CensoredLognormal {
    private static final double FIRST_SIGMA = 0.3;
    private static final double MIN_SIGMA = 0.1;
    private static final double MAX_SIGMA = 0.5;

    /** A time counts as at most this many sigmas from mu, so that a stray one cannot pull the fit far. */
    private static final double MAX_SIGMAS = 2.5;

    private static final double SETTLED = 1e-5;
    private static final int MAX_ROUNDS = 200;
    private static final double ROOT_TWO = Math.sqrt(2);

    /** The mean and the standard deviation of the logarithm. */
    public final double mu;

    public final double sigma;

    /** The orders that were seen at one time. */
    static final class Observation {
        final double logTime;
        final double weight;

        /** If so, the time is only a bound. */
        final boolean censored;

        Observation(double logTime, double weight, boolean censored) {
            this.logTime = logTime;
            this.weight = weight;
            this.censored = censored;
        }
    }

    private CensoredLognormal(double mu, double sigma) {
        this.mu = mu;
        this.sigma = sigma;
    }

    static CensoredLognormal fit(List<Observation> observations) {
        double weight = 0;
        double sum = 0;
        for (Observation seen : observations) {
            weight += seen.weight;
            sum += seen.weight * seen.logTime;
        }
        CensoredLognormal fit = new CensoredLognormal(sum / weight, FIRST_SIGMA);
        for (int round = 0; round < MAX_ROUNDS; round++) {
            CensoredLognormal previous = fit;
            fit = previous.nextRound(observations, weight);
            if (Math.abs(fit.mu - previous.mu) < SETTLED) {
                break;
            }
        }
        return fit;
    }

    public double mean() {
        return Math.exp(mu + sigma * sigma / 2);
    }

    public double percentile(int percent) {
        double sigmas = ROOT_TWO * InverseErf.value(2 * percent / 100.0 - 1);
        return Math.exp(mu + sigmas * sigma);
    }

    /**
     * Works in z, the distance from mu in sigmas. The E step takes the expected z and z² of each observation under this
     * fit, and the M step makes their weighted mean and variance the next fit.
     */
    private CensoredLognormal nextRound(List<Observation> observations, double totalWeight) {
        double sum = 0;
        double sumOfSquares = 0;
        for (Observation seen : observations) {
            double z = Math.max(-MAX_SIGMAS, (seen.logTime - mu) / sigma);
            if (seen.censored) {
                // The first two moments of a standard normal that is truncated above at z.
                double ratio = inverseMillsRatio(z);
                sum -= seen.weight * ratio;
                sumOfSquares += seen.weight * (1 - z * ratio);
            } else {
                z = Math.min(MAX_SIGMAS, z);
                sum += seen.weight * z;
                sumOfSquares += seen.weight * z * z;
            }
        }
        double mean = sum / totalWeight;
        double deviation = Math.sqrt(Math.max(0, sumOfSquares / totalWeight - mean * mean));
        return new CensoredLognormal(mu + mean * sigma, Math.max(MIN_SIGMA, Math.min(MAX_SIGMA, deviation * sigma)));
    }

    /** The normal density at z over the share below z. With erfcx(x) = exp(x²) erfc(x), the exponentials cancel. */
    private static double inverseMillsRatio(double z) {
        return Math.sqrt(2 / Math.PI) / Erfcx.value(-z / ROOT_TWO);
    }
}
