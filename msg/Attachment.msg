# A file that travels by reference. The agent never opens it.
string uri
string media_type  # Such as image/png or model/gltf-binary.
