/** A shop that quotes prices. One of its 1,000 products has bad data. */
@NullMarked
package example.shop;

import org.jspecify.annotations.NullMarked;
