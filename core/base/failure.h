// Puts any exception into words for the user.
#pragma once

#include <exception>
#include <string>

namespace gloam {

/// An Error's message, or else what is known of the cause, such as a want of memory. `failure` may be null.
std::string failureMessage(const std::exception_ptr& failure = std::current_exception());

} // namespace gloam
