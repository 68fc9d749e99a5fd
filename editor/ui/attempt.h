// Where an Error ends: work that may be refused, and the places in which the user is told why.
#pragma once

#include "core/base/background_job.h"

#include <functional>

#include <QString>

class QLabel;
class QWidget;

namespace gloam {

/// Runs `work`, and returns whether it got to its end. An Error that it throws goes to `onError`.
bool attempt(const std::function<void()>& work, const OnError& onError);

OnError showInLabel(QLabel& label);
/// `what` says what could not be done. An Error that names no file is taken to be about `file`.
OnError showInDialog(QWidget& window, const QString& what, const std::string& file = {});

} // namespace gloam
