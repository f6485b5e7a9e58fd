rosbag2_bagfile_information:
  compression_format: ''
  compression_mode: ''
  custom_data: null
  duration:
    nanoseconds: 874599573
  files:
  - duration:
      nanoseconds: 874599573
    message_count: 44
    path: bag_mcap.mcap
    starting_time:
      nanoseconds_since_epoch: 1798219868420562420
  message_count: 44
  relative_file_paths:
  - bag_mcap.mcap
  ros_distro: rosbags
  starting_time:
    nanoseconds_since_epoch: 1798219868420562420
  storage_identifier: mcap
  topics_with_message_count:
  - message_count: 5
    topic_metadata:
      name: /test_32c3fa51/utterance
      offered_qos_profiles: ''
      serialization_format: cdr
      type: ceaa_agent/msg/Utterance
      type_description_hash: 
        RIHS01_7e3fe1c64bcb098dc14e7e4201c266bfa488f3ce3ec149242f682581ee41b8aa
  - message_count: 2
    topic_metadata:
      name: /test_32c3fa51/observation
      offered_qos_profiles: ''
      serialization_format: cdr
      type: ceaa_agent/msg/Observation
      type_description_hash: 
        RIHS01_2c6ec417f879115b5279d8f6cc7a847cdaf82b2fcfc74d250f5ad4bc1cdbaee0
  - message_count: 0
    topic_metadata:
      name: /test_32c3fa51/cancel
      offered_qos_profiles: ''
      serialization_format: cdr
      type: ceaa_agent/msg/Cancel
      type_description_hash: 
        RIHS01_37bac99a33f4c7056f842a7e150dd827895e05369ca89c7e2b21329d030169df
  - message_count: 2
    topic_metadata:
      name: /test_32c3fa51/action_result
      offered_qos_profiles: ''
      serialization_format: cdr
      type: ceaa_agent/msg/ActionResult
      type_description_hash: 
        RIHS01_36cbcc09c532a6b8b320fe8be2417a802ab286e27e078d3691fca6670409abe2
  - message_count: 5
    topic_metadata:
      name: /test_32c3fa51/percept
      offered_qos_profiles: ''
      serialization_format: cdr
      type: ceaa_agent/msg/Percept
      type_description_hash: 
        RIHS01_8716f83177655ba4e94d353d5ba26f3c78eb99f90f5898cd1ae8c2bfe498dd21
  - message_count: 5
    topic_metadata:
      name: /test_32c3fa51/reply
      offered_qos_profiles: ''
      serialization_format: cdr
      type: ceaa_agent/msg/Reply
      type_description_hash: 
        RIHS01_99347b2efb01c51f0c457c0a3a53a7c76df514963003abbf9dc4b6776409f387
  - message_count: 2
    topic_metadata:
      name: /test_32c3fa51/reply_chunk
      offered_qos_profiles: ''
      serialization_format: cdr
      type: ceaa_agent/msg/ReplyChunk
      type_description_hash: 
        RIHS01_42e2f2844c8d3a15fe79e89bd385cb6ff50167dfdf3176437d20d58b20fea7c2
  - message_count: 9
    topic_metadata:
      name: /test_32c3fa51/behaviour
      offered_qos_profiles: ''
      serialization_format: cdr
      type: ceaa_agent/msg/Behaviour
      type_description_hash: 
        RIHS01_de53ef04c36b7c0386584346c77a992c854c9f5b29208895674dabacf4fc921c
  - message_count: 2
    topic_metadata:
      name: /test_32c3fa51/action_request
      offered_qos_profiles: ''
      serialization_format: cdr
      type: ceaa_agent/msg/ActionRequest
      type_description_hash: 
        RIHS01_3990bf2b765a50e8a1e1fa19bf261f30bf37efb339bb92e029e709d9318f74e6
  - message_count: 2
    topic_metadata:
      name: /test_32c3fa51/action_outcome
      offered_qos_profiles: ''
      serialization_format: cdr
      type: ceaa_agent/msg/ActionResult
      type_description_hash: 
        RIHS01_36cbcc09c532a6b8b320fe8be2417a802ab286e27e078d3691fca6670409abe2
  - message_count: 5
    topic_metadata:
      name: /test_32c3fa51/trace
      offered_qos_profiles: ''
      serialization_format: cdr
      type: ceaa_agent/msg/Trace
      type_description_hash: 
        RIHS01_d88998c59f52fb40af056fc968a0d700baf022f3aaf5494de69df5ec3daa1e64
  - message_count: 0
    topic_metadata:
      name: /test_32c3fa51/text
      offered_qos_profiles: ''
      serialization_format: cdr
      type: std_msgs/msg/String
      type_description_hash: 
        RIHS01_df668c740482bbd48fb39d76a70dfd4bd59db1288021743503259e948f6b1a18
  - message_count: 5
    topic_metadata:
      name: /test_32c3fa51/reply_text
      offered_qos_profiles: ''
      serialization_format: cdr
      type: std_msgs/msg/String
      type_description_hash: 
        RIHS01_df668c740482bbd48fb39d76a70dfd4bd59db1288021743503259e948f6b1a18
  version: 8
