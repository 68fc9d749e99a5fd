// Keeps the user waiting for a BackgroundJob, behind a dialog that can cancel it.
#pragma once

#include "core/base/background_job.h"

#include <QWidget>

#include <optional>

namespace gloam {

enum class OnCancel {
    Abandon, // the work goes on unheeded, so it must own all that it uses and have no effects
    Wait     // the work sees the Progress, and decides
};

/// Returns once `job` is delivered or abandoned. Quick work shows no dialog.
void waitWithDialog(BackgroundJob& job, QWidget& window, const QString& text, OnCancel onCancel);

/// What `compute` returns, or nothing if it was abandoned. An Error that it throws comes out here.
template <class Compute> auto computeLong(QWidget& window, const QString& text, OnCancel onCancel, Compute compute)
{
    std::optional<std::invoke_result_t<Compute, Progress&>> result;
    std::optional<Error> failure;
    struct OwnedJob : QObject, BackgroundJob {
        using QObject::QObject;
    };
    auto* job = new OwnedJob(&window); // which waits for abandoned work before it goes
    job->start(
        std::move(compute), [&](auto value) { result = std::move(value); },
        [&](const Error& error) { failure = error; });
    waitWithDialog(*job, window, text, onCancel);
    if (result || failure)
        delete job;
    if (failure)
        throw Error(*failure);
    return result;
}

} // namespace gloam
