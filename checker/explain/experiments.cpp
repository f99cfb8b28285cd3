#include "checker/explain/experiments.hpp"

#include <atomic>

namespace cpkit {

bool passes_each(Crew& crew, const Examiner& examiner, const std::vector<std::string>& inputs) {
    std::atomic<bool> right = true;
    crew.share(inputs.size(), [&](Runner& runner, std::size_t i) {
        if (right && !examiner.examine(runner, inputs[i]).passed()) right = false;
    });
    return right;
}

}  // namespace cpkit
