// Checks what the code relies on. A failure is a fault in Gloam; bad input gets an Error.
#pragma once

/// It is on in every build, so the program that is tested is the one that users run. Keep the condition free of side
/// effects, and far cheaper than the work round it.
#define GLOAM_ASSERT(condition) ((condition) ? void() : ::gloam::failAssertion(#condition, __FILE__, __LINE__))

namespace gloam {

/// Ends the program by std::terminate(), whose handler keeps the user's work.
[[noreturn]] void failAssertion(const char* condition, const char* file, int line);

} // namespace gloam
