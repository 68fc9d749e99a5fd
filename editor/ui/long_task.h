// Runs work that may take long on another thread, behind a progress dialog.
#pragma once

#include "core/base/progress.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace gloam {

enum class OnCancel {
    Abandon, // the work goes on unheeded, so it must own all that it uses and have no effects
    Wait     // the work sees the Progress, and decides
};

/// Returns false if the work was abandoned. An Error that it throws comes out here. Quick work shows no dialog.
bool runLongTask(QWidget& window, const QString& text, OnCancel onCancel, std::function<void(Progress&)> work);

/// What `compute` returns, or nothing if the user cancelled.
template <class Compute> auto computeLong(QWidget& window, const QString& text, const Compute& compute)
{
    const auto result = std::make_shared<std::optional<decltype(compute())>>();
    const bool isDone = runLongTask(window, text, OnCancel::Abandon, [=](const Progress&) { *result = compute(); });
    return isDone ? std::move(*result) : std::nullopt;
}

} // namespace gloam
