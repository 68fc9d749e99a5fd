// The one exception that Gloam throws for bad input and failed work.
#pragma once

#include "core/base/translate.h"

#include <exception>

namespace gloam {

/// Whoever knows the file or the place adds it while the error travels up. All parts are translated plain text.
class Error : public std::exception {
public:
    /// `place` is "line 4" or a path such as "walls[3].points".
    explicit Error(std::string cause, std::string place = {}, std::string file = {});

    const std::string& cause() const { return m_cause; }
    const std::string& place() const { return m_place; }
    const std::string& file() const { return m_file; }
    /// "file: place: cause", without the parts that are unknown.
    const std::string& message() const { return m_message; }
    const char* what() const noexcept override { return m_message.c_str(); }

    /// The same error, naming `file` unless it names one already.
    Error inFile(const std::string& file) const;
    /// The same error one step further from the root: "points" within "walls[3]" is "walls[3].points".
    Error within(const std::string& parent) const;

private:
    std::string m_cause;
    std::string m_place;
    std::string m_file;
    std::string m_message;
};

/// What a reader or writer changed or left out, as sentences for the user.
using Warnings = Strings;

} // namespace gloam
