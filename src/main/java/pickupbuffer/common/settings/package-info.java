/** How a setting is declared, given and parsed. */
package pickupbuffer.common.settings;
