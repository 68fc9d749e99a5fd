// The choices for tracing a picture. Each shows the value in force, dimly until the user sets it.
#pragma once

#include "core/authoring/exchange/picture/tracing.h"

#include <QWidget>

class QFormLayout;

namespace gloam {

class TracingControls : public QWidget {
    Q_OBJECT

public:
    /// It changes `options`, which must outlive it.
    explicit TracingControls(TraceOptions& options);

    /// `used` has what was worked out for the options that are left empty.
    void showUsed(const TraceOptions& used);

Q_SIGNALS:
    void changed();
    /// The rows should show the options again.
    void outdated();

private:
    struct Range {
        double least;
        double most;
        double step;
        double mostOnSlider; // larger values are typed
    };

    template <class Number>
    void addNumber(const QString& label, const QString& help, const QString& unit,
                   std::optional<Number> TraceOptions::* option, Range range);

    TraceOptions& m_options;
    TraceOptions m_used;
    QFormLayout* m_form;
};

} // namespace gloam
