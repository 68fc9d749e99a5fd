// Text for the user, in their language. lupdate finds the strings by the names that are declared here.
#pragma once

#include "core/base/text.h"

#include <concepts>

/// Marks a literal for the catalogues where it is written. translate() is called on it later.
#define TRANSLATABLE(context, text) text

/// Gives a class a tr() for the context of that name.
#define GLOAM_TRANSLATION_CONTEXT(context)                                                                             \
    static ::gloam::Message tr(const char* text)                                                                       \
    {                                                                                                                  \
        return ::gloam::translate(#context, text);                                                                     \
    }

namespace gloam {

/// A text with places for values: %1 to %9, or %L1 and so on for a number as the user's locale writes it.
struct Message : std::string {
    /// Fills all the places at once, so that a value may hold a "%1" of its own. A fraction shows six digits.
    template <class... Values> std::string arg(const Values&... values) const { return filled({Argument(values)...}); }

private:
    struct Argument {
        explicit Argument(std::string_view words) : text(words) {}
        explicit Argument(double fraction);
        explicit Argument(std::integral auto whole) : text(std::to_string(whole)), number(double(whole)) {}

        std::string text;
        std::optional<double> number;
    };

    std::string filled(std::initializer_list<Argument> arguments) const;
};

Message translate(const char* context, const char* text);

} // namespace gloam
