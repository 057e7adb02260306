/** What the four jobs share: their input and output formats, side files, counters and row blocks. */
package pickupbuffer.jobs;
