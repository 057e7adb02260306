/** Finds input files, recognises their format by content, and reads any part of one as rows. */
package pickupbuffer.input.files;
