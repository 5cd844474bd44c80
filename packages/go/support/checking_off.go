//go:build no_runtime_type_checking

package binding

const checking = false
