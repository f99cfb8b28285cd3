// Usage: CPKIT_FUZZ=PROPERTY cpkit-fuzz CORPUS_FOLDER [libFuzzer options]

#include <cstdint>
#include <iostream>

#include "checker/base/places.hpp"
#include "checker/tests/support/properties.hpp"

namespace {

const cpkit::test::Property* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const auto& all = cpkit::test::properties();
    const auto found = all.find(cpkit::environment_value("CPKIT_FUZZ"));
    if (found == all.end() || *count < 2) {
        std::cerr << "Give a corpus folder, and set CPKIT_FUZZ to one of:\n";
        for (const auto& property : all) std::cerr << "  " << property.first << "\n";
        std::exit(2);
    }
    chosen = &found->second;
    const cpkit::fs::path corpus = (*arguments)[1];
    for (std::size_t i = 0; i < chosen->examples.size() && !cpkit::fs::is_regular_file(corpus);
         ++i) {
        cpkit::write_files({{corpus / ("example-" + std::to_string(i)), chosen->examples[i]}},
                           cpkit::Existing::replace);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->check({data, data + size});
    return 0;
}
