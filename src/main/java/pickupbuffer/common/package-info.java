/** What several packages need: a run's configuration, settings, errors, small files and reference data. */
package pickupbuffer.common;
