/** A run's identity and settings, and the rules and reference data that follow from them. */
package pickupbuffer.config;
