// Prints the exported API of the bindings below a folder as JSON, by go/types: go_api FOLDER IMPORT_PATH.
// It must run inside a module that requires the runtime.
package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var (
	folder, root = os.Args[1], os.Args[2]
	files        = token.NewFileSet()
	api          = map[string]string{}
)

// bindings reads its own packages from the folder, which need not be in the module.
type bindings struct {
	others types.Importer
	known  map[string]*types.Package
}

func (b bindings) Import(path string) (*types.Package, error) {
	if known, found := b.known[path]; found {
		return known, nil
	}
	load := b.others.Import
	if strings.HasPrefix(path, root+"/") {
		load = b.check
	}
	loaded, err := load(path)
	if err == nil {
		b.known[path] = loaded
	}
	return loaded, err
}

func (b bindings) check(path string) (*types.Package, error) {
	found, err := build.ImportDir(filepath.Join(folder, strings.TrimPrefix(path, root)), 0)
	if err != nil {
		return nil, err
	}
	var parsed []*ast.File
	for _, name := range found.GoFiles {
		file, err := parser.ParseFile(files, filepath.Join(found.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		parsed = append(parsed, file)
	}
	return (&types.Config{Importer: b, IgnoreFuncBodies: true}).Check(path, files, parsed, nil)
}

func exportData(path string) (io.ReadCloser, error) {
	file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(file)))
}

func spell(t types.Type) string {
	if signature, isFunction := t.(*types.Signature); isFunction {
		return fmt.Sprintf("func(%s) (%s) variadic=%v", spellAll(signature.Params()), spellAll(signature.Results()), signature.Variadic())
	}
	return types.TypeString(t, func(p *types.Package) string { return strings.TrimPrefix(p.Path(), root+"/") })
}

func spellAll(tuple *types.Tuple) string {
	parts := make([]string, tuple.Len())
	for index := range parts {
		parts[index] = spell(tuple.At(index).Type())
	}
	return strings.Join(parts, ", ")
}

func add(key string, object types.Object) {
	switch t := object.Type().Underlying().(type) {
	case *types.Interface:
		api[key] = "interface"
		for index := 0; index < t.NumMethods(); index++ {
			api[key+"."+t.Method(index).Name()] = spell(t.Method(index).Type())
		}
	case *types.Struct:
		api[key] = "struct"
		for index := 0; index < t.NumFields(); index++ {
			api[key+"."+t.Field(index).Name()] = fmt.Sprintf("field %d %s `%s`", index, spell(t.Field(index).Type()), t.Tag(index))
		}
	default:
		api[key] = spell(t)
	}
}

func main() {
	loader := bindings{importer.ForCompiler(files, "gc", exportData), map[string]*types.Package{}}
	broken := map[string]string{}
	entries, err := os.ReadDir(folder)
	if err != nil {
		panic(err)
	}
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() || name == "internal" || strings.HasPrefix(name, ".") {
			continue
		}
		loaded, err := loader.Import(root + "/" + name)
		if err != nil {
			broken[name] = err.Error()
			continue
		}
		api[name] = "package " + loaded.Name()
		for _, member := range loaded.Scope().Names() {
			if token.IsExported(member) {
				add(name+"."+member, loaded.Scope().Lookup(member))
			}
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(map[string]map[string]string{"api": api, "broken": broken}); err != nil {
		panic(err)
	}
}
