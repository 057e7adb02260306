package pickupbuffer.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.Erfc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.testing.Samples;

class ReadyFitTest {
    private static final Rules RULES = Samples.rules("weights=1");

    /** Drivers come early, at the mean, and late, so that from a third to most of the orders are censored. */
    @ParameterizedTest
    @CsvSource({"1,20,0.2", "2,30,0.3", "3,38,0.3", "4,42,0.4", "5,25,0.35"})
    void withNoStraysTheMeanIsWithinAMinuteOfThePlainLikelihoods(long seed, int driverMinutes, double sigma) {
        Random random = new Random(seed);
        Tally tally = new Tally();
        for (int order = 0; order < 400; order++) {
            double driver = driverMinutes + 4 * random.nextGaussian();
            double ready = 38 * Math.exp(sigma * random.nextGaussian());
            add(tally, Math.max(ready, driver) + random.nextDouble(2, 6), driver);
        }

        assertThat(fit(tally).orElseThrow().endOfLoading.mean()).isCloseTo(meanByGridSearch(tally), within(1.0));
    }

    @Test
    void theLoadingIsTheWeightedMeanGapOfThoseWhoDidNotWaitAndIsTakenOff() {
        Tally recent = waitedFor(5, 40);
        add(recent, 38, 32);
        Tally older = new Tally();
        add(older, 34, 32);
        add(older, 30, 32);

        ReadyFit fit = ReadyFit.of(new Pool(List.of(recent, older)), Samples.rules("weights=3,1"))
                .orElseThrow();

        assertThat(fit.loadingSeconds).isEqualTo((3 * 360 + 120 + 0) / 5.0);
        assertThat(fit.meanSeconds()).isEqualTo((int) (fit.endOfLoading.mean() * 60 - 240));
        assertThat(fit.percentileMinutes(50)).isEqualTo((int) Math.ceil(Math.exp(fit.endOfLoading.mu) - 4));
    }

    @Test
    void equalTimesGiveTheLeastSpreadAroundTheMiddleOfTheirMinute() {
        ReadyFit fit = fit(waitedFor(5, 40)).orElseThrow();

        assertThat(Math.exp(fit.endOfLoading.mu)).isCloseTo(39.5, within(1e-6));
        assertThat(fit.endOfLoading.sigma).isEqualTo(0.1);
        assertThat(fit.percentileMinutes(90)).isEqualTo((int) Math.ceil(39.5 * Math.exp(0.12816)));
    }

    @Test
    void strayTimesHardlyMoveIt() {
        Random random = new Random(6);
        Tally tally = new Tally();
        IntStream.range(0, 300).forEach(order -> add(tally, 38 * Math.exp(0.2 * random.nextGaussian()), 5));
        int before = fit(tally).orElseThrow().meanSeconds();

        IntStream.range(0, 3).forEach(order -> add(tally, 175, 5));

        assertThat(fit(tally).orElseThrow().meanSeconds()).isCloseTo(before, within(30));
    }

    @ParameterizedTest
    @CsvSource({"4,0,0,false", "5,0,0,true", "5,45,0,true", "5,46,0,false", "8,0,2,true", "7,0,2,false"})
    void itNeedsFiveAndATenthWhoWaitedAndAtMostAFifthOfShortGaps(
            int waited, int loaded, int shortGaps, boolean fitted) {
        Tally tally = waitedFor(waited, 40);
        IntStream.range(0, loaded).forEach(order -> add(tally, 41, 40));
        IntStream.range(0, shortGaps).forEach(order -> add(tally, 40.9, 40));

        assertThat(fit(tally).isPresent()).isEqualTo(fitted);
    }

    @Test
    void anArrivalWellAfterThePickupCountsAsNotRecorded() {
        Tally tally = Samples.tally(1800);
        add(tally, 30, 40.1);

        assertThat(tally.readySamples()).isZero();
    }

    /** The mean of the lognormal with the greatest censored likelihood, with no limits on strays or on the spread. */
    private static double meanByGridSearch(Tally tally) {
        double bestLikelihood = Double.NEGATIVE_INFINITY;
        double bestMean = 0;
        for (double mu = 3; mu < 4.2; mu += 0.004) {
            for (double sigma = 0.08; sigma < 0.7; sigma += 0.004) {
                double likelihood = logLikelihood(tally, mu, sigma);
                if (likelihood > bestLikelihood) {
                    bestLikelihood = likelihood;
                    bestMean = Math.exp(mu + sigma * sigma / 2);
                }
            }
        }
        return bestMean;
    }

    private static double logLikelihood(Tally tally, double mu, double sigma) {
        double sum = 0;
        for (int i = 0; i < tally.readyAt.size(); i++) {
            double z = (Math.log(tally.readyAt.valueAt(i) - 0.5) - mu) / sigma;
            sum += tally.readyAt.countAt(i) * (-z * z / 2 - Math.log(sigma));
        }
        for (int i = 0; i < tally.readyBy.size(); i++) {
            double z = (Math.log(tally.readyBy.valueAt(i) + 10 - 0.5) - mu) / sigma;
            sum += tally.readyBy.countAt(i) * Math.log(Erfc.value(-z / Math.sqrt(2)) / 2);
        }
        return sum;
    }

    private static Tally waitedFor(int orders, int pickupMinutes) {
        Tally tally = new Tally();
        IntStream.range(0, orders).forEach(order -> add(tally, pickupMinutes, 0));
        return tally;
    }

    private static void add(Tally tally, double pickupMinutes, double driverMinutes) {
        Samples.add(tally, Samples.pickedUp(Math.round(pickupMinutes * 60), Math.round(driverMinutes * 60)));
    }

    private static Optional<ReadyFit> fit(Tally tally) {
        return ReadyFit.of(new Pool(List.of(tally)), RULES);
    }
}
