/** What happens at first use: the environment becomes a policy and destinations. */
@NullMarked
package dev.odbg.startup;

import org.jspecify.annotations.NullMarked;
