/** The checks that decide whether a run is published. Each is a function from the run's statistics to findings. */
package pickupbuffer.pipeline.checks;
